// Cucumber imports every .js file under features/ by itself. This one lets it read TypeScript.
import { register } from 'tsx/esm/api';

register();
await import('./cucumber.ts');
