/** Copies a field's text, and tells whether that worked. If it did not, the text is left selected. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Frames and plain-HTTP pages have no clipboard API.
    return field.ownerDocument.execCommand('copy');
  }
}
