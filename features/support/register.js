// Lets Cucumber read TypeScript, then binds the steps.
import { register } from 'tsx/esm/api';

register();
await import('./cucumber.ts');
