<!-- @component What became of a model on each device, and CUDA for those who have an NVIDIA card. -->
<script lang="ts">
  import { DEVICE_NAMES, type DeviceReport } from '#core/contract/models.ts';
  import { describeBytes } from '#core/text/describe.ts';
  import { whole } from '#core/text/numbers.ts';
  import { act, isRunning, query } from '../../state/engine.svelte.ts';
  import { pickFiles } from '../../state/files.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';

  let { checked }: { checked: { name: string; report: DeviceReport } | undefined } = $props();

  const cuda = query('cuda.status', () => ({}), ['models']);
  const adding = $derived(isRunning('cuda.add'));

  async function add(files?: string[]) {
    if (await act('cuda.add', { files })) notify('CUDA support was added. Choose Check beside a model to try it.');
  }

  async function download() {
    const offer = (await act('cuda.inspect', {}))?.value;
    if (!offer) return;
    const text = `${offer.name} comes from ONNX Runtime’s release on GitHub: ${describeBytes(offer.bytes)}, licence ${offer.licence}. Its hash is checked before it is used.`;
    if ((await ask({ title: 'Download CUDA support?', text, confirm: 'Download' })) !== null) await add();
  }

  async function addFile() {
    const [file] = await pickFiles('Choose ONNX Runtime’s GPU archive or wheel', ['tgz', 'whl']);
    if (file) await add([file.handle]);
  }
</script>

<h2>Devices</h2>
{#if checked}
  <table aria-label="Devices for {checked.name}">
    <thead>
      <tr><th>Device</th><th class="number">Words a second</th><th>With {checked.name.split('/').at(-1)}</th></tr>
    </thead>
    <tbody>
      {#each checked.report.devices as { device, wordsPerSecond, reason, cure } (device)}
        <tr>
          <td class="device">{DEVICE_NAMES[device]}</td>
          <td class="number">{wordsPerSecond === null ? '–' : whole(wordsPerSecond)}</td>
          <td>
            {#if device === checked.report.provider}<span class="badge good">in use</span>{/if}
            {reason}
            {cure}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="muted">Choose Check beside a model to see its speed on each device, or why a device cannot be used.</p>
{/if}

{#if cuda.value?.possible}
  {const { added, hasCard, version } = $derived(cuda.value)}
  <p>
    {#if added}
      CUDA support has been added.
    {:else}
      An NVIDIA card can also be used through CUDA. That needs NVIDIA’s driver and CUDA Toolkit, and the CUDA support of
      ONNX Runtime {version}, which you can add here.
    {/if}
    {#if !hasCard}No NVIDIA card was found on this computer.{/if}
  </p>
  <div class="row">
    {#if added}
      <button onclick={() => act('cuda.remove', {})}>Remove CUDA support</button>
    {:else}
      <button disabled={adding} onclick={download}>Download CUDA support…</button>
      <button disabled={adding} onclick={addFile}>Add it from a file…</button>
    {/if}
  </div>
{/if}

<style>
  .device {
    white-space: nowrap;
  }
</style>
