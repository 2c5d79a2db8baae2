<!-- @component IPA letters and marks to put into a field at its cursor. Arrow keys move among them. -->
<script lang="ts">
  let { field }: { field: HTMLInputElement | HTMLTextAreaElement | undefined } = $props();

  const SYMBOLS = [
    'ɐɑɒæəɘɛɜɞɤɨɪɯɵøœɶɔʉʊʌʏ',
    'ɓβçɕðɖɗɟɠɡɢɣɦħɥʝɫɬɭɮʎʟɱɲɳŋɴɸɹɺɻɽɾʀʁʂʃʈθʋʍɰχʐʑʒʔʕʘǀǁǂǃ',
    'ˈˌːˑʰʲʷˠˤʼⁿ\u0303\u0325\u0329\u032a\u032f\u0361\u0301\u0300\u0304\u0302\u030c˥˦˧˨˩¹²³⁴⁵',
  ].flatMap((group) => [...group]);

  let open = $state(false);
  let current = $state(0);

  function insert(symbol: string) {
    if (!field) return;
    field.setRangeText(symbol, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.focus();
  }

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const palette = event.currentTarget.parentElement!;
    const across = Math.floor(palette.clientWidth / event.currentTarget.offsetWidth);
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!by || !SYMBOLS[current + by]) return;
    event.preventDefault();
    (palette.children[(current += by)] as HTMLElement).focus();
  }
</script>

<details bind:open>
  <summary class="muted">IPA palette</summary>
  {#if open}
    <div role="toolbar" aria-label="IPA symbols">
      {#each SYMBOLS as symbol, i (symbol)}
        <button
          type="button"
          class="quiet form"
          data-repeats
          tabindex={i === current ? 0 : -1}
          onkeydown={move}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => insert(symbol)}
        >
          {symbol.replace(/\p{M}/u, '◌$&')}
        </button>
      {/each}
    </div>
  {/if}
</details>

<style>
  summary {
    font-size: 12px;
  }
  div {
    display: flex;
    flex-wrap: wrap;
  }
  button {
    width: 25px;
    padding: 0;
  }
</style>
