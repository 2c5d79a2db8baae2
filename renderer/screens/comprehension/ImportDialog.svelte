<!-- @component Shows how tables of stimuli are understood, lets the user correct that, and imports them. -->
<script lang="ts">
  import type { Picked } from '#core/contract/bridge.ts';
  import type { StimulusImport } from '#core/contract/comprehension.ts';
  import { ROLES, type Role, type Roles } from '#core/comprehension/stimuli/stimulus.ts';
  import { count } from '#core/text/normalise.ts';
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { handlesOf } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';

  let { files, onclose }: { files: Picked[]; onclose: () => void } = $props();

  const MOST_LISTED = 100;
  const options = $state({ languages: ['', ''], roles: {} as Roles, encoding: '', replace: false });
  const request = $derived({ files: handlesOf(files), ...options });
  const preview = query('stimuli.preview', () => request);
  const UNREAD: StimulusImport = { tables: [], added: 0, updated: 0, differences: [], skipped: [] };
  const { tables, added, updated, differences, skipped } = $derived(preview.value ?? UNREAD);
  const table = $derived(tables.at(preview.value?.problem ? -1 : 0));
  const problem = $derived((preview.error || preview.value?.problem)?.replace(/ \(--[^)]*\)/, ''));
  const lacksLanguage = $derived(
    table && !((table.roles.foreign || table.languages[0]) && (table.roles.native || table.languages[1])),
  );
  const outcome = $derived(`${count(added, 'new stimulus', 'new stimuli')}, ${updated} updated`);

  const roleOf = (header: string) => (Object.keys(ROLES) as Role[]).find((role) => table?.roles[role] === header) ?? '';

  function assign(header: string, role: Role | '') {
    const earlier = roleOf(header);
    if (earlier) options.roles[earlier] = '';
    if (role) options.roles[role] = header;
  }

  async function confirm() {
    if (!(await act('stimuli.import', request))) return;
    notify(`Imported ${outcome}.`);
    onclose();
  }
</script>

<Dialog
  title="Import stimuli"
  width={760}
  confirm="Import"
  disabled={preview.loading || Boolean(problem) || !(added + updated)}
  onconfirm={confirm}
  {onclose}
>
  <div class="row">
    {#each ['Language of the stimuli', 'Language of the readers'] as label, side (side)}
      {const found = $derived([...new Set(tables.map(({ languages }) => languages[side]))].join(', '))}
      <label class="field spacer">
        {label}
        <input
          placeholder={table?.roles[side ? 'native' : 'foreign'] ? 'from the column' : found || 'a name or a code'}
          bind:value={options.languages[side]}
        />
      </label>
    {/each}
    {#if table?.encoding || (problem && !table)}
      <label class="field">Encoding <input placeholder={table?.encoding} bind:value={options.encoding} /></label>
    {/if}
  </div>
  {#if table}
    <table>
      <thead><tr><th>Column of {table.name}</th><th>Holds</th><th>First rows</th></tr></thead>
      <tbody>
        {#each table.headers as header, j (header)}
          <tr>
            <td>{header}</td>
            <td>
              <Choice
                label="What {header} holds"
                labelled="none"
                options={{ '': 'Further data, kept', ...ROLES }}
                value={roleOf(header)}
                onchange={(role) => assign(header, role)}
              />
            </td>
            <td class="form clipped">{table.sample.map((cells) => cells[j]).join(' · ')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if lacksLanguage}
    <p class="notice" role="status">Type the language of the stimuli and the language of their readers.</p>
  {:else if problem}
    <p class="notice bad" role="alert">{problem}</p>
  {:else}
    <p class="notice" role="status">
      {preview.value ? `${outcome}, from ${tables.map(({ name }) => name).join(', ')}.` : 'Reading…'}
    </p>
  {/if}
  {#each skipped.slice(0, 5) as { file, line, reason }, i (i)}<p class="muted">
      Skipped {file}, line {line}: {reason}.
    </p>{/each}
  {#if differences.length}
    <label>
      <input type="checkbox" bind:checked={options.replace} /> Take the file’s {count(differences.length, 'value')} that differ
      from the project’s
    </label>
    {#each differences.slice(0, MOST_LISTED) as { target, field, here, there }, i (i)}
      <p class="muted">{target}, {field}: “{here}” here, {there ? `“${there}”` : 'nothing'} in the file</p>
    {/each}
    {#if differences.length > MOST_LISTED}<p class="muted">And {differences.length - MOST_LISTED} more.</p>{/if}
  {/if}
</Dialog>

<style>
  td:last-child {
    width: 45%;
    max-width: 0;
  }
</style>
