<!-- @component A report's sections, to add, order, edit and remove. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { section, SECTION_TITLES, type Recipe, type Section, type SectionKind } from '#core/reports/recipe.ts';
  import type { RunSummary } from '#core/runs/index.ts';
  import Choice from '../../components/Choice.svelte';
  import SectionEditor from './SectionEditor.svelte';

  interface Props {
    recipe: Recipe;
    runs: RunSummary[];
    /** The places of the sections that have nothing to show. */
    empty: number[];
    /** Takes the section's place among those that are shown. */
    onopen: (place: number) => void;
  }

  let { recipe = $bindable(), runs, empty, onopen }: Props = $props();

  const ADVICE: Partial<Record<SectionKind, string>> = {
    intelligibility: 'Work out scores on the Intelligibility screen.',
    validation: 'Work out scores and import human ones on the Intelligibility screen.',
    agreement: 'Two annotators must have judged the same pairs or sets.',
    comprehension: 'Add stimuli on the Comprehension screen.',
    density: 'Keep a result for reports on the Density screen.',
    handout: 'Mark pairs as false friends.',
    exercise: 'Mark pairs as false friends and give both meanings.',
    text: 'Type its text.',
    bibliography: 'No other section cites anything.',
  };

  let open = $state<Section>();
  let adding = $state<SectionKind>('text');

  function add() {
    recipe.sections.push(section.parse({ kind: adding }));
    open = recipe.sections.at(-1);
  }

  function toggle(item: Section, place: number) {
    open = item === open ? undefined : item;
    if (open && !empty.includes(place)) onopen(place - empty.filter((other) => other < place).length);
  }

  async function move(from: number, by: number, button: HTMLElement) {
    if (!recipe.sections[from + by]) return;
    recipe.sections.splice(from + by, 0, ...recipe.sections.splice(from, 1));
    await tick();
    button.focus();
  }
</script>

<ol aria-label="Sections">
  {#each recipe.sections as item, i (item)}
    {const name = $derived(item.heading || SECTION_TITLES[item.kind])}
    <li class="card">
      <div class="head">
        <button
          class="quiet name"
          aria-expanded={item === open}
          title="Edit this section"
          onclick={() => toggle(item, i)}
        >
          {name}
        </button>
        {#if empty.includes(i)}
          <span
            class="badge"
            title="It is left out. {ADVICE[item.kind] ?? 'Nothing in the project passes the filters.'}"
          >
            empty
          </span>
        {/if}
        <button
          class="quiet muted"
          aria-label="Move {name} up"
          title="Move up"
          onclick={(event) => move(i, -1, event.currentTarget)}
        >
          <ArrowUp />
        </button>
        <button
          class="quiet muted"
          aria-label="Move {name} down"
          title="Move down"
          onclick={(event) => move(i, 1, event.currentTarget)}
        >
          <ArrowDown />
        </button>
        <button
          class="quiet muted"
          aria-label="Remove {name}"
          title="Remove"
          onclick={() => recipe.sections.splice(i, 1)}
        >
          <X />
        </button>
      </div>
      {#if item === open}
        <div class="options">
          <SectionEditor bind:section={recipe.sections[i]!} bind:labels={recipe.labels} {runs} />
        </div>
      {/if}
    </li>
  {/each}
</ol>
<div class="row">
  <Choice label="Section to add" labelled="none" options={SECTION_TITLES} bind:value={adding} />
  <button onclick={add} disabled={recipe.sections.length >= 100}>Add</button>
</div>

<style>
  ol {
    display: grid;
    grid-template-columns: 100%;
    gap: 3px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0;
  }
  .head {
    display: flex;
    align-items: center;
  }
  .head .muted {
    padding-inline: 3px;
  }
  .name {
    display: block;
    flex: 1;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .options {
    padding: 4px 8px 8px;
  }
</style>
