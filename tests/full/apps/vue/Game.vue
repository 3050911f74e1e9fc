<script setup>
import 'canfield-game';
import { ref } from 'vue';

const game = ref();
const draw = ref(1);
const lastMove = ref('none');
</script>

<template>
  <button @click="draw = 3">Draw three</button>
  <button @click="game.undo()">Take back</button>
  <output>Last move: {{ lastMove }}</output>
  <canfield-game ref="game" seed="172" :draw="draw" @canfield-move="lastMove = $event.detail.move.type" />
</template>
