// Vite does not compile Angular's templates, so here the browser does.
import '@angular/compiler';
import 'canfield-game/lang/de';
import { enableProdMode, provideZonelessChangeDetection } from '@angular/core';
import { createApplication } from '@angular/platform-browser';
import { Game } from './game.ts';

enableProdMode();
const application = await createApplication({ providers: [provideZonelessChangeDetection()] });
application.bootstrap(Game, '#app');
