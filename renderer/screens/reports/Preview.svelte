<!-- @component A report as its web page shows it. The shadow root keeps the app's styles and the report's apart. -->
<script lang="ts">
  import type { Report } from '#core/reports/document.ts';
  import { reportElement, type Element as Part } from '#core/reports/render/elements.ts';
  import { REPORT_STYLE } from '#core/reports/render/style.ts';

  let { report }: { report: Report } = $props();

  let paper = $state<HTMLElement>();

  /** Scrolls to a section, by its place among those shown. */
  export const reveal = (place: number) => paper?.shadowRoot?.querySelectorAll('h2')[place]?.scrollIntoView();

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(REPORT_STYLE);

  function build({ tag, attributes, children }: Part, inSvg = false): Element {
    const svg = inSvg || tag === 'svg';
    const node = svg ? document.createElementNS('http://www.w3.org/2000/svg', tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      // The content security policy allows styles only through the object model.
      if (value !== undefined && name === 'style') node.style.cssText = String(value);
      else if (value !== undefined) node.setAttribute(name, String(value));
    }
    for (const child of children) node.append(typeof child === 'string' ? child : build(child, svg));
    return node;
  }

  function show(host: HTMLElement) {
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    const page = build(reportElement(report));
    page.addEventListener('click', (event) => {
      const link = (event.target as Element).closest('a');
      if (!link) return;
      event.preventDefault();
      root.querySelector(link.hash)?.scrollIntoView();
    });
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(page);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroll desk" role="region" aria-label="Preview" tabindex="0">
  <div class="page" bind:this={paper} {@attach show}></div>
</div>

<style>
  .desk {
    padding: 16px;
    background: var(--hover);
  }
  .page {
    max-width: 210mm;
    min-height: 100%;
    margin: auto;
    padding: 40px min(8%, 24mm);
    background: #fff;
    box-shadow: 0 1px 4px #0004;
    color-scheme: light;
    user-select: text;
  }
</style>
