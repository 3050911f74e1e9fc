<script>
  import 'canfield-game';

  let game;
  let draw = $state(1);
  let lastMove = $state('none');
</script>

<button onclick={() => (draw = 3)}>Draw three</button>
<button onclick={() => game.undo()}>Take back</button>
<output>Last move: {lastMove}</output>
<canfield-game bind:this={game} seed="172" {draw} oncanfield-move={(event) => (lastMove = event.detail.move.type)}>
</canfield-game>
