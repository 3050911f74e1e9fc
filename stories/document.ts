/** Shows a page of the manual, as config/documents.js has rendered it. */
export function render(html: string, images: string[]): HTMLElement {
  const page = Object.assign(document.createElement('main'), { className: 'paper document', innerHTML: html });
  for (const image of page.querySelectorAll<HTMLImageElement>('[data-image]')) {
    image.src = images[Number(image.dataset.image)];
  }
  // On a phone a row is stacked, and each cell then needs its column's name.
  for (const cell of page.querySelectorAll('td')) {
    cell.dataset.column = cell.closest('table')?.rows[0].cells[cell.cellIndex].textContent ?? '';
  }
  return page;
}
