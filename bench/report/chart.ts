import { formatNumber, type Measure, type Results } from "./results.ts";

const LAYOUT = { width: 760, margin: 20, labels: 190, bars: 470, line: 24, title: 40 };
const COLOURS = { ours: "#d9480f", theirs: "#868e96", text: "#212529", ground: "#ffffff" };

interface Bar {
  label: string;
  value: number;
  ours: boolean;
}

const PANELS: { title: string; rows: string[]; shows: (measure: Measure) => boolean }[] = [
  {
    title: "Applications submitted a minute in Apache's API (more is better)",
    rows: ["apache"],
    shows: ({ unit, beside }) => unit === "a minute" && beside !== undefined,
  },
  {
    title: "Applications submitted a minute in Kubeflow's API (more is better)",
    rows: ["submission", "peers"],
    shows: ({ unit, target }) => unit === "a minute" && target !== undefined,
  },
  {
    title: "API requests in the life of a job with 5 executors, pods pending for 1 s (fewer is better)",
    rows: ["requests"],
    shows: ({ name, beside }) => beside !== undefined && name.includes("pending"),
  },
  {
    title: "Milliseconds from create to driver pod, p99 at 10 applications a second (fewer is better)",
    rows: ["latency"],
    shows: ({ target }) => target !== undefined,
  },
];

/** Linear bars from zero, on a ground of their own so that they read in a dark theme too. */
export function chartOf(results: Results): string {
  const { width, margin, labels, line, title } = LAYOUT;
  const shapes: string[] = [];
  let y = 0;
  for (const panel of PANELS) {
    const bars = barsOf(panel.rows.flatMap((row) => results[row]?.measures ?? []).filter(panel.shows));
    if (bars.length === 0) continue;
    shapes.push(`<text x="${margin}" y="${y + title - 10}" font-weight="bold">${panel.title}</text>`);
    y += title;
    const longest = Math.max(...bars.map(({ value }) => value));
    for (const { label, value, ours } of bars) {
      const length = Math.max(1, Math.round((value / longest) * LAYOUT.bars));
      shapes.push(
        `<text x="${labels - 8}" y="${y + 14}" text-anchor="end">${label}</text>`,
        `<rect x="${labels}" y="${y}" width="${length}" height="18" fill="${COLOURS[ours ? "ours" : "theirs"]}"/>`,
        `<text x="${labels + length + 6}" y="${y + 14}">${formatNumber(value)}</text>`,
      );
      y += line;
    }
  }
  const size = `width="${width}" height="${y + margin}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="${COLOURS.text}">`,
    "<title>sparkshard beside its baselines</title>",
    `<rect ${size} fill="${COLOURS.ground}"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}

function barsOf(measures: Measure[]): Bar[] {
  const [first] = measures;
  const others = measures.flatMap(({ beside }) => (beside ? [{ label: beside.name, value: beside.value }] : []));
  return first
    ? [{ label: "sparkshard", value: first.value, ours: true }, ...others.map((bar) => ({ ...bar, ours: false }))]
    : [];
}
