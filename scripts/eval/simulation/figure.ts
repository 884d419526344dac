/** Lee and Yeung's figure 1: the actual density of the text read at each search. */

const PLOT = { left: 44, top: 30, width: 690, height: 260 };
const COLOURS = ['#8a8f98', '#d98200', '#1d5fb8'];

export function drawFigure(lines: [name: string, densities: number[]][], target: number): string {
  const { left, top, width, height } = PLOT;
  const all = lines.flatMap(([, densities]) => densities);
  const [low, high] = [Math.floor(100 * Math.min(...all)), Math.ceil(100 * Math.max(...all))];
  const searches = lines[0]![1].length;
  const x = (search: number): number => Math.round(10 * (left + (width * search) / searches)) / 10;
  const y = (percent: number): number => Math.round(top + (height * (high - percent)) / (high - low));
  const parts: string[] = [];
  for (let percent = low + (low % 2); percent <= high; percent += 2) {
    const stroke = percent === Math.round(100 * target) ? '#000' : '#e4e4e4';
    parts.push(`<path d="M${left} ${y(percent)}h${width}" stroke="${stroke}"/>`);
    parts.push(`<text x="${left - 6}" y="${y(percent) + 4}" text-anchor="end">${percent}%</text>`);
  }
  for (let search = 0; search < searches; search += 50) {
    parts.push(`<text x="${x(search)}" y="${top + height + 16}" text-anchor="middle">${search}</text>`);
  }
  lines.forEach(([name, densities], at) => {
    const points = densities.map((nwd, search) => `${x(search)},${y(100 * nwd)}`).join(' ');
    parts.push(`<polyline points="${points}" fill="none" stroke="${COLOURS[at]}"/>`);
    parts.push(`<text x="${left + 170 * at}" y="18" fill="${COLOURS[at]}" font-weight="bold">${name}</text>`);
  });
  parts.push(`<text x="${left + width / 2}" y="${top + height + 34}" text-anchor="middle">Search</text>`);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 750 332" font-family="sans-serif" font-size="12">';
  return [svg, '<rect width="750" height="332" fill="#fff"/>', ...parts, '</svg>\n'].join('\n');
}
