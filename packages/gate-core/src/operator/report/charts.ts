import { createChartScene, defineChart, rect, renderChartSvg, ruleX } from "@tanstack/charts";
import { scaleLinear } from "@tanstack/charts/scales/linear";
import { type Html, safe } from "./html.ts";
import type { Verdicts } from "./share.ts";

/** Each names a colour in the style sheet, which has one for light and one for dark. */
type Tone = "claimed" | "undecided" | "passed" | "fault" | "spend";

/** A column from `from` to `to`. Its positive parts stack upwards, and its negative parts downwards. */
export interface Column {
  readonly from: number;
  readonly to: number;
  readonly parts: Partial<Record<Tone, number>>;
}

export interface ColumnChart {
  /** Read out in place of the picture. */
  readonly label: string;
  readonly columns: readonly Column[];
  readonly legend: Partial<Record<Tone, string>>;
  readonly domain: readonly [number, number];
  readonly ticks: readonly number[];
  readonly formatX: (value: number) => string;
  /** Absent: the heights are counts. */
  readonly formatY?: (value: number) => string;
  /** Dashed upright lines. */
  readonly rules?: readonly number[];
}

/** Drawn once for each width, since text in a scaled picture gets too small or too large. */
const SIZES = { narrow: { width: 330, height: 200 }, wide: { width: 500, height: 220 } };
const CORNERS = { x1: "x1", x2: "x2", y1: "y1", y2: "y2" } as const;
const DASHES = {
  stroke: "currentColor",
  strokeOpacity: 1,
  strokeWidth: 1.5,
  strokeDasharray: "4 3",
};

export function verdictParts({ count, claimed, undecided = 0 }: Verdicts): Column["parts"] {
  return { claimed, undecided, passed: count - claimed - undecided };
}

function formatCount(value: number): string {
  return Number.isInteger(value) ? value.toLocaleString("en-US", { notation: "compact" }) : "";
}

function blocksOf({ from, to, parts }: Column, tone: Tone): Record<keyof typeof CORNERS, number>[] {
  const height = parts[tone] ?? 0;
  const below = Object.values(parts).slice(0, Object.keys(parts).indexOf(tone));
  const base = below.reduce((soFar, value) => soFar + (value * height > 0 ? value : 0), 0);
  const gap = (to - from) * 0.06;
  return height === 0 ? [] : [{ x1: from + gap, x2: to - gap, y1: base, y2: base + height }];
}

/** Static SVG, so the page needs no script. */
export function columnChart(chart: ColumnChart): Html {
  const {
    label,
    columns,
    legend,
    domain,
    ticks,
    formatX,
    formatY = formatCount,
    rules = [],
  } = chart;
  const tones = Object.keys(legend) as Tone[];
  const tickLabels = { fontSize: 12, opacity: 0.8 };
  const blocks = tones.map((tone) => {
    const data = columns.flatMap((column) => blocksOf(column, tone));
    return rect(data, { ...CORNERS, inset: 0, fill: `var(--${tone})` });
  });
  const definition = defineChart({
    marks: [...blocks, ruleX(rules, DASHES)],
    scales: {
      x: {
        scale: scaleLinear().domain([...domain]),
        axis: { ticks: { values: ticks, format: formatX }, tickLabels },
      },
      y: {
        scale: scaleLinear,
        nice: true,
        grid: true,
        axis: { line: false, ticks: { count: 4, size: 0, format: formatY }, tickLabels },
      },
    },
  });
  const pictures = Object.entries(SIZES).map(([name, size]) => {
    const scene = createChartScene(definition, size);
    const markup = renderChartSvg(scene, { ariaLabel: label, tabIndex: -1 });
    return safe`<div class="${name}">${{ markup }}</div>`;
  });
  const keys = tones.map((tone) => safe`<span><i class="${tone}"></i>${legend[tone]}</span>`);
  return safe`<figure>${pictures}<figcaption>${keys}</figcaption></figure>`;
}
