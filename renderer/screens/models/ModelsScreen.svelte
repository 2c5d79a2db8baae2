<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import {
    DEFAULT_MODEL,
    DEVICE_NAMES,
    type DeviceReport,
    type ListedModel,
    type Offer,
  } from '#core/contract/models.ts';
  import { describeBytes } from '#core/text/describe.ts';
  import Screen from '../../components/Screen.svelte';
  import { act, isRunning, query } from '../../state/engine.svelte.ts';
  import { pickFolder } from '../../state/files.ts';
  import { ask, dismissErrors, notify } from '../../state/messages.svelte.ts';
  import Devices from './Devices.svelte';
  import Vectors from './Vectors.svelte';

  const models = query('models.list', () => ({}), ['models']);
  let checked = $state.raw<{ name: string; report: DeviceReport }>();
  let downloading = $state('');

  const terms = ({ bytes, licence }: Offer) => `${describeBytes(bytes)}, licence ${licence}`;

  async function download(name: string) {
    downloading = name;
    dismissErrors();
    if (await act('models.download', { name })) notify(`Added ${name}.`);
    downloading = '';
  }

  async function addFromHub() {
    const typed = await ask({
      title: 'Download from the Hugging Face hub',
      text: 'You will see its size and licence first. LaBSE is larger than the recommended encoder, and better at false friends.',
      field: 'Name, as owner/model',
      options: [
        'sentence-transformers/LaBSE',
        'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
        'distilbert/distilgpt2',
      ],
      confirm: 'Look up',
    });
    const offer = typed && (await act('models.inspect', { name: typed }))?.value;
    if (
      offer &&
      (await ask({ title: `Download ${offer.name}?`, text: `${terms(offer)}.`, confirm: 'Download' })) !== null
    )
      await download(offer.name);
  }

  async function addFolder() {
    const folder = await pickFolder('Choose the folder of a model');
    if (folder) await act('models.addFolder', { files: [folder.handle] });
  }

  async function remove({ name, external }: ListedModel) {
    const text = external
      ? 'Its folder stays where it is.'
      : 'Its files are deleted from this computer. No judgement is lost.';
    if ((await ask({ title: `Remove ${name}?`, text, confirm: 'Remove' })) !== null)
      await act('models.remove', { name });
  }

  async function check(name: string) {
    const report = (await act('models.check', { name }))?.value;
    checked = report && { name, report };
  }
</script>

<Screen title="Models">
  {#snippet controls()}
    <span class="spacer"></span>
    <button disabled={downloading !== ''} onclick={addFromHub}>Download by name…</button>
    <button onclick={addFolder}>Add a folder…</button>
  {/snippet}

  <div class="scroll stack padded">
    {#if models.error}<p class="notice bad">{models.error}</p>{/if}
    {#if models.value?.every(({ name }) => name !== DEFAULT_MODEL.name)}
      <div class="card row">
        <div class="spacer">
          <h2>Recommended: {DEFAULT_MODEL.name.split('/').at(-1)}</h2>
          <p>
            An encoder for some 50 languages. It scores words that no corpus has, and clusters the senses of those that
            one has.
          </p>
          <p class="muted">{terms(DEFAULT_MODEL)}, from the Hugging Face hub. A download that stops can be resumed.</p>
        </div>
        <button class="primary" disabled={downloading !== ''} onclick={() => download(DEFAULT_MODEL.name)}>
          {downloading === DEFAULT_MODEL.name ? 'Downloading…' : 'Download'}
        </button>
      </div>
    {/if}

    <h2>On this computer</h2>
    <p class="muted">Models run here, on the GPU if it gives the CPU’s answers faster. Your texts are sent nowhere.</p>
    {#if models.value?.length}
      <table aria-label="Models">
        <thead>
          <tr><th>Name</th><th>Kind</th><th class="number">Size</th><th>Licence</th><th>Runs on</th><td></td></tr>
        </thead>
        <tbody>
          {#each models.value as model (model.name)}
            <tr>
              <td title="SHA-256 {model.hash}">
                {model.name}
                {#if model.isDefault}<span class="badge good">default</span>{/if}
              </td>
              <td>
                {model.kind === 'encoder' ? 'Encoder' : 'Language model'}
                <span class="muted">{model.architecture}</span>
              </td>
              <td class="number">{describeBytes(model.bytes)}</td>
              <td>{model.licence}</td>
              <td>
                {#if checked?.name === model.name}{DEVICE_NAMES[checked.report.provider]}, {checked.report
                    .precision}{/if}
                {#if model.architecture !== 'n-gram'}
                  <button
                    class="link"
                    aria-label="Check {model.name}"
                    disabled={isRunning('models.check')}
                    onclick={() => check(model.name)}
                  >
                    Check
                  </button>
                {/if}
              </td>
              <td class="number">
                <button class="quiet" aria-label="Remove {model.name}" title="Remove" onclick={() => remove(model)}>
                  <Trash2 />
                </button>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if models.value}
      <p>There is no model yet. Everything but neural meaning and surprisal works without one.</p>
    {/if}

    <Devices {checked} />
    <Vectors />
  </div>
</Screen>

<style>
  .scroll > :global(h2:not(:first-child)) {
    margin-top: 16px;
  }
</style>
