// Importing a language's file registers it.
const files = import.meta.glob('../../dist/lang/??.js', { eager: true });

export const LANGUAGES = ['en', ...Object.keys(files).map((path) => /(\w+)\.js$/.exec(path)![1])];
