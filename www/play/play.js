// The player's page: today's deal, or whatever a friend's link holds.
import '../canfield-game.js';
import { offerBackups } from './backup.js';
import { offerInstalling } from './install.js';
import { openLink } from './link.js';
import { adoptSharedGames, applyLooks, STORAGE_KEY } from './stored.js';

const game = document.createElement('canfield-game');
game.setAttribute('storage-key', STORAGE_KEY);
game.setAttribute('share-url', './?game={game}');
game.append(document.getElementById('links').content.cloneNode(true));
await applyLooks(game, document.getElementById('language'));

offerBackups(game);
offerInstalling();
await openLink(game, new URLSearchParams(location.search));
document.getElementById('table').append(game);
await adoptSharedGames(game);
