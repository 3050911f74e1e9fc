// The player's page: today's deal, or whatever a friend's link holds.
import '../canfield-game.js';
import { offerBackups } from './backup.js';
import { offerInstalling } from './install.js';
import { adoptSharedGames, applyLooks, STORAGE_KEY } from './stored.js';

const game = document.createElement('canfield-game');
game.setAttribute('seed', 'daily');
game.setAttribute('storage-key', STORAGE_KEY);
game.setAttribute('share-url', './?game={game}');
game.append(document.getElementById('links').content.cloneNode(true));
await applyLooks(game, document.getElementById('language'));

offerBackups(game);
offerInstalling();
document.getElementById('table').append(game);
if (/[?&](game|seed)=/.test(location.search)) {
  // The table says what is wrong with a bad link. A good one's game is kept, so a reload finds it without the link.
  await game.open(location.href).catch(console.warn);
  history.replaceState(null, '', './');
}
await adoptSharedGames(game);
