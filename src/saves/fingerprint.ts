const FNV_PRIME = 0x01000193;
const STARTS = [0x811c9dc5, 0x9e3779b9];

/** A short name for a long text: two runs of FNV-1a. It is stored, so it must never change. */
export function fingerprint(text: string): string {
  const hashes = STARTS.map((start) => {
    let hash = start;
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
    return (hash >>> 0).toString(36);
  });
  return hashes.join('');
}
