<!-- One quantity over the trek, on a scale of its own from zero. -->
<script lang="ts">
  interface Props {
    title: string;
    points: { day: number; amount: number }[];
    /** The top of the scale, where it is more than the highest amount. */
    most?: number;
    colour: string;
  }
  let { title, points, most = 0, colour }: Props = $props();

  const top = $derived(points.reduce((top, { amount }) => Math.max(top, amount), Math.max(most, 1)));
  const [first, last] = $derived([points[0], points.at(-1)]);
  const line = $derived.by(() => {
    if (!first || !last) return '';
    const height = (amount: number) => 100 - (100 * amount) / top;
    const span = last.day - first.day;
    if (span === 0) return `0,${height(first.amount)} 100,${height(last.amount)}`;
    return points.map(({ day, amount }) => `${(100 * (day - first.day)) / span},${height(amount)}`).join(' ');
  });
</script>

<figure>
  <figcaption class="row">
    <b class="clip">{title}</b><span class="push">{first?.amount} → {last?.amount}</span>
  </figcaption>
  <small class="scale"><span>{top}</span><span>0</span></small>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true" style:color="var(--{colour})">
    <polygon points="0,100 {line} 100,100" />
    <polyline points={line} />
  </svg>
  <small class="row days"><span>Day {first?.day}</span><span class="push">Day {last?.day}</span></small>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: 2rem minmax(0, 1fr);
    gap: 0.25rem 0.35rem;
  }
  figcaption,
  .days {
    grid-column: 2;
  }
  .scale {
    display: grid;
    grid-column: 1;
    align-content: space-between;
    justify-items: end;
    margin: -0.45rem 0;
  }
  svg {
    width: 100%;
    height: var(--height, 5rem);
    overflow: visible;
    border: solid var(--line);
    border-width: 1px 0;
  }
  polygon {
    fill: currentColor;
    opacity: 0.15;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
</style>
