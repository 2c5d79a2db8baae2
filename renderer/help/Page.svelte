<script lang="ts">
  import { pageHtml } from './markdown.ts';

  let { place, hidden }: { place: { page: string; anchor: string }; hidden: boolean } = $props();

  const html = $derived(pageHtml(place.page));

  /** Where the reader left each entry of the history, so that going back returns there. */
  const positions: Record<string, number> = {};
  const entry = () => navigation.currentEntry?.id ?? '';
  let shown = '';

  function copyButton(code: Element): HTMLButtonElement {
    const button = Object.assign(document.createElement('button'), { textContent: 'Copy' });
    button.onclick = () => {
      getSelection()?.selectAllChildren(code);
      if (document.execCommand('copy')) button.textContent = 'Copied';
    };
    return button;
  }

  function show(article: HTMLElement) {
    document.title = `${article.querySelector('h1')?.textContent} – Kinword manual`;
    for (const code of article.querySelectorAll('pre > code:only-child')) code.after(copyButton(code));
    for (const picture of article.querySelectorAll('img')) picture.onclick = () => picture.classList.toggle('whole');
    shown = entry();
    const heading = document.getElementById(place.anchor);
    if (heading && !(shown in positions)) heading.scrollIntoView();
    else article.scrollTop = positions[shown] ?? 0;
  }
</script>

<!-- It takes the focus, so that the arrow keys scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<article
  class="scroll"
  tabindex="0"
  {hidden}
  onscroll={({ currentTarget }) => hidden || (positions[shown] = currentTarget.scrollTop)}
  {@attach show}
  {@attach (article) => void (place && !hidden && article.focus())}
>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- made from the manual's own files, never from a user's text -->
  {@html html}
</article>
