import 'canfield-game';
import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';

@Component({
  selector: 'app-game',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button (click)="draw.set(3)">Draw three</button>
    <button (click)="game.undo()">Take back</button>
    <output>Last move: {{ lastMove() }}</output>
    <canfield-game #game seed="172" [draw]="draw()" (canfield-move)="lastMove.set($event.detail.move.type)" />
  `,
})
export class Game {
  draw = signal<1 | 3>(1);
  lastMove = signal('none');
}
