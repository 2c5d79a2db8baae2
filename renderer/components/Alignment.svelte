<!-- @component One row of an alignment, coloured by sound class. Rows stacked above each other line up. -->
<script lang="ts">
  import { cellMarks, type Mark } from '#core/phonology/alignment/marks.ts';
  import { soundFamily } from '#core/phonology/classes.ts';
  import { GAP } from '#core/phonology/segments.ts';

  interface Props {
    sounds: readonly string[];
    marks?: readonly Mark[] | undefined;
    /** The column that is outlined. */
    marked?: number;
  }

  let { sounds, marks = [], marked = -1 }: Props = $props();

  const MEANINGS = { '': '', trimmed: 'trimmed as an affix', moved: 'moved by metathesis' };
  const cells = $derived(cellMarks(sounds, marks));
</script>

<span class="sounds form">
  {#each sounds as sound, i (i)}
    {const family = $derived(sound === GAP ? 'gap' : soundFamily(sound))}
    <span class={[family, cells[i], { marked: i === marked }]} title={MEANINGS[cells[i]!] || family} data-column={i}>
      {sound === GAP ? '–' : sound}
    </span>
  {/each}
</span>

<style>
  .sounds {
    display: inline-flex;
    direction: ltr;
    gap: 1px;
    vertical-align: middle;
  }
  .sounds > span {
    flex: none;
    width: 28px;
    border-radius: 3px;
    background: light-dark(oklch(0.92 var(--chroma, 0.055) var(--hue)), oklch(0.38 var(--chroma, 0.055) var(--hue)));
    line-height: 22px;
    text-align: center;
    white-space: nowrap;
  }
  .marked {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .sounds > .gap {
    background: none;
    color: var(--muted);
  }
  .sounds > .trimmed {
    background: none;
    box-shadow: inset 0 0 0 1px var(--border);
    color: var(--muted);
    font-style: italic;
  }
  .moved::after {
    content: '↔';
    font-size: 0.7em;
    line-height: 0;
    vertical-align: super;
  }
  .labial {
    --hue: 20;
  }
  .dental {
    --hue: 60;
  }
  .sibilant {
    --hue: 105;
  }
  .velar {
    --hue: 150;
  }
  .laryngeal {
    --hue: 185;
  }
  .nasal {
    --hue: 225;
  }
  .liquid {
    --hue: 280;
  }
  .glide {
    --hue: 330;
  }
  .vowel,
  .tone,
  .other {
    --hue: 250;
    --chroma: 0.005;
  }
</style>
