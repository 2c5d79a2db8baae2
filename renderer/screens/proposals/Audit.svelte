<script lang="ts">
  import type { AuditWord, Finding } from '#core/contract/proposals.ts';
  import { count } from '#core/text/normalise.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageTag } from '../../state/project.svelte.ts';
  import Words from './Words.svelte';

  const audit = query('proposals.audit', () => ({}), ['member', 'pair']);
  const plain = (words: AuditWord[]) =>
    words.map(({ language, form }) => `${languageTag(language)} ${form}`).join(', ');
</script>

{#snippet word(finding: Finding)}<Words words={[finding.word]} />{/snippet}
{#snippet linked(finding: Finding)}<Words words={finding.linked} />{/snippet}
{#snippet better(finding: Finding)}<Words words={finding.better} />{/snippet}

{#if audit.error}
  <Empty title="The audit did not finish" text={audit.error}><button onclick={audit.refresh}>Try again</button></Empty>
{:else if !audit.value}
  <Empty title="Checking the curated links…" />
{:else if !audit.value.checked}
  <Empty
    title="No curated links yet"
    text="Once words are linked, the audit lists the links that their sounds contradict."
  />
{:else if !audit.value.findings.length}
  <Empty
    title="Nothing to look into"
    text="The evidence contradicts none of the {count(audit.value.checked, 'link')} checked."
  />
{:else}
  <p class="toolbar muted">
    Curated links that the forms contradict. Some are slips; others are true cognates that sound change has disguised.
    Press Enter to open a word.
  </p>
  <DataTable
    label="Audit"
    rows={audit.value.findings}
    onopen={(finding) => go('words', { id: finding.word.id })}
    columns={[
      { label: 'Word', value: (row) => plain([row.word]), cell: word },
      { label: 'Concept', width: '100px', value: (row) => row.concept },
      { label: 'Linked with', value: (row) => plain(row.linked), cell: linked },
      {
        label: 'Support',
        width: '80px',
        places: 2,
        value: (row) => row.support,
        help: 'The chance that the link is right, judged by the forms alone',
      },
      { label: 'Fits better with', value: (row) => plain(row.better), cell: better },
      { label: 'Reason', width: '250px', value: (row) => row.reason },
    ]}
  />
{/if}
