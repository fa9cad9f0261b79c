import { createChartScene, defineChart, rect, renderChartSvg, ruleX } from "@tanstack/charts";
import { scaleLinear } from "@tanstack/charts/scales/linear";
import { type Html, safe } from "./html.ts";

/** Each names a colour in the style sheet, which has one for light and one for dark. */
type Tone = "claimed" | "passed" | "fault" | "spend";

/** A column from `from` to `to`. Its positive parts stack upwards, and its negative parts downwards. */
export interface Column {
  readonly from: number;
  readonly to: number;
  readonly parts: Partial<Record<Tone, number>>;
}

interface Axis {
  readonly format: (value: number) => string;
  readonly ticks?: readonly number[];
}

export interface ColumnChart {
  /** Read out in place of the picture. */
  readonly label: string;
  readonly columns: readonly Column[];
  readonly legend: Partial<Record<Tone, string>>;
  readonly domain: readonly [number, number];
  readonly x: Axis;
  readonly y: Axis;
  /** Dashed upright lines. */
  readonly rules?: readonly number[];
}

/** Drawn once for each width, since text in a scaled picture gets too small or too large. */
const SIZES = { narrow: { width: 330, height: 200 }, wide: { width: 500, height: 220 } };

function blocksOf(
  { from, to, parts }: Column,
  tone: Tone,
): { x1: number; x2: number; y1: number; y2: number }[] {
  const height = parts[tone] ?? 0;
  const stacked = Object.entries(parts);
  const below = stacked.slice(
    0,
    stacked.findIndex(([name]) => name === tone),
  );
  const base = below.reduce((soFar, [, value]) => soFar + (value * height > 0 ? value : 0), 0);
  const gap = (to - from) * 0.06;
  return height === 0 ? [] : [{ x1: from + gap, x2: to - gap, y1: base, y2: base + height }];
}

/** Static SVG, so the page needs no script. */
export function columnChart(chart: ColumnChart): Html {
  const { label, columns, legend, domain, x, y, rules = [] } = chart;
  const tones = Object.keys(legend) as Tone[];
  const tickLabels = { fontSize: 12, opacity: 0.8 };
  const definition = defineChart({
    marks: [
      ...tones.map((tone) =>
        rect(
          columns.flatMap((column) => blocksOf(column, tone)),
          {
            x1: "x1",
            x2: "x2",
            y1: "y1",
            y2: "y2",
            inset: 0,
            fill: `var(--${tone})`,
          },
        ),
      ),
      ruleX(rules, {
        stroke: "currentColor",
        strokeOpacity: 1,
        strokeWidth: 1.5,
        strokeDasharray: "4 3",
      }),
    ],
    scales: {
      x: {
        scale: scaleLinear().domain([...domain]),
        axis: { ticks: { values: x.ticks, format: x.format }, tickLabels },
      },
      y: {
        scale: scaleLinear,
        nice: true,
        grid: true,
        axis: { line: false, ticks: { count: 4, size: 0, format: y.format }, tickLabels },
      },
    },
  });
  const pictures = Object.entries(SIZES).map(([name, size]) => {
    const markup = renderChartSvg(createChartScene(definition, size), {
      ariaLabel: label,
      tabIndex: -1,
    });
    return safe`<div class="${name}">${{ markup }}</div>`;
  });
  const keys = tones.map((tone) => safe`<span><i class="${tone}"></i>${legend[tone]}</span>`);
  return safe`<figure>${pictures}<figcaption>${keys}</figcaption></figure>`;
}
