<script lang="ts">
  import { TABLES } from '#core/lexicon/records.ts';
  import { handleKey, useActions } from '../state/actions.svelte.ts';
  import { bridge } from '../state/bridge.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { finishEdits } from '../state/drafts.svelte.ts';
  import { query, receive } from '../state/engine.svelte.ts';
  import { notify } from '../state/messages.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { configure } from '../state/preferences.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import AppDialogs from './AppDialogs.svelte';
  import Messages from './Messages.svelte';
  import { isBlockedByDialog, menuActions, openProject, runFromMenu } from './project-actions.ts';
  import Welcome from './Welcome.svelte';
  import Workbench from './Workbench.svelte';

  const info = query('project.info', () => ({}), TABLES);

  $effect(() => {
    if (!info.loading && !info.error && !navigation.creating) project.info = info.value;
  });

  useActions(menuActions);
  void configure({});

  bridge.listen((event) => {
    if (event.type === 'open') void (isBlockedByDialog() || openProject(event.file));
    else if (event.type === 'action') runFromMenu(event.action);
    else if (event.type === 'closing') void finishEdits().then(() => bridge.readyToClose());
    else receive(event);
  });

  async function ondrop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const files = await bridge.dropped([...event.dataTransfer.files]);
    const [first] = files;
    if (!first || isBlockedByDialog()) return;
    if (/\.kinword$/i.test(first.name)) return void (await openProject(first));
    if (!project.info) return notify('Open a project first, then drop files on it to import them.');
    const isCorpus =
      /\.(tmx|conllu|srt|vtt|ass|eaf|docx?|odt|epub|pdf|rtf|x?html?)\b/i.test(first.name) ||
      (files.length > 1 && !/\.(csv|tsv|xlsx?|ods|lift|bib|db|sfm|jsonl)$/i.test(first.name));
    dialogs.open = { kind: isCorpus ? 'corpus' : 'lexicon', files };
  }
</script>

<svelte:head><title>{project.info ? `${project.info.name} – Kinword` : 'Kinword'}</title></svelte:head>
<svelte:window
  onkeydown={handleKey}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  {ondrop}
/>

{#if project.info}
  {#key project.info.uid}<Workbench info={project.info} />{/key}
{:else if project.info === null}
  <Welcome />
{/if}
<AppDialogs />
<Messages />
