<!-- @component One row of an alignment, coloured by sound class. Rows stacked above each other line up. -->
<script lang="ts">
  import { soundFamily } from '#core/phonology/classes.ts';
  import { GAP } from '#core/phonology/segments.ts';

  let { sounds, marked = -1 }: { sounds: readonly string[]; marked?: number } = $props();
</script>

<span class="sounds form">
  {#each sounds as sound, i (i)}
    {const family = $derived(sound === GAP ? 'gap' : soundFamily(sound))}
    <span class={[family, { marked: i === marked }]} title={family} data-column={i}>{sound === GAP ? '–' : sound}</span>
  {/each}
</span>

<style>
  .sounds {
    display: inline-flex;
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
