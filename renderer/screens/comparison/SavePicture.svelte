<script lang="ts">
  import type { TreeOptions } from '#core/comparison/runs.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { pickOut } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import Keys from './Keys.svelte';

  let { picture, options, enabled }: { picture: 'tree' | 'network'; options: TreeOptions; enabled: boolean } = $props();

  const FORMATS = [
    { extension: 'nwk', short: 'Newick', key: 'n' },
    { extension: 'svg', short: 'SVG', key: 's' },
    { extension: 'png', short: 'PNG', key: 'p' },
  ];

  async function save(extension: string) {
    const file = await pickOut(`Save the ${picture}`, `${picture}.${extension}`);
    if (file && (await act('comparison.export', { ...options, picture, out: file.handle })))
      notify(`Saved ${file.name}.`);
  }
</script>

<Keys
  actions={FORMATS.slice(picture === 'tree' ? 0 : 1).map(({ extension, short, key }) => ({
    label: `Save as ${short}…`,
    short,
    key,
    enabled,
    run: () => save(extension),
  }))}
/>
