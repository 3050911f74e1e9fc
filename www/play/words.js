// What the page shows in and above the game, which must be in the game's language. All but English are machine-translated.
const WORDS = {
  en: {
    rules: 'Rules',
    puzzles: 'Puzzles',
    course: 'Learn Canfield in ten short steps',
    lesson: 'Try the lesson on this',
    update: 'Load the new version',
  },
  de: {
    rules: 'Regeln (Englisch)',
    puzzles: 'Aufgaben (Englisch)',
    course: 'Canfield lernen (auf Englisch)',
    lesson: 'Übung dazu (auf Englisch)',
    update: 'Neue Version laden',
  },
  es: {
    rules: 'Reglas (en inglés)',
    puzzles: 'Problemas (en inglés)',
    course: 'Aprende Canfield (en inglés)',
    lesson: 'Lección sobre esto (en inglés)',
    update: 'Cargar la nueva versión',
  },
  fr: {
    rules: 'Règles (en anglais)',
    puzzles: 'Problèmes (en anglais)',
    course: 'Apprendre le Canfield (en anglais)',
    lesson: 'Leçon à ce sujet (en anglais)',
    update: 'Charger la nouvelle version',
  },
  ja: {
    rules: 'ルール（英語）',
    puzzles: 'パズル（英語）',
    course: '遊び方を学ぶ（英語）',
    lesson: 'このレッスンへ（英語）',
    update: '新しいバージョンを読み込む',
  },
  ar: {
    rules: 'القواعد (بالإنجليزية)',
    puzzles: 'ألغاز (بالإنجليزية)',
    course: 'تعلّم اللعبة (بالإنجليزية)',
    lesson: 'درس عن هذا (بالإنجليزية)',
    update: 'تحميل الإصدار الجديد',
  },
};

/** Fills each element that names its text in `data-word`. */
export function translate(roots, lang) {
  for (const node of roots.flatMap((root) => [...root.querySelectorAll('[data-word]')])) {
    Object.assign(node, { textContent: WORDS[lang][node.dataset.word], lang, dir: 'auto' });
  }
}
