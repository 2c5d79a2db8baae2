<script lang="ts">
  import Choice from '../components/Choice.svelte';

  let { guessed, value = $bindable() }: { guessed: string; value: string } = $props();

  const ENCODINGS = {
    'UTF-8': 'UTF-8',
    'UTF-16': 'UTF-16',
    'windows-1252': 'Western (Windows-1252)',
    'windows-1250': 'Central European (Windows-1250)',
    'ISO-8859-2': 'Central European (ISO 8859-2)',
    'ISO-8859-16': 'Romanian (ISO 8859-16)',
    'windows-1251': 'Cyrillic (Windows-1251)',
    'KOI8-R': 'Cyrillic (KOI8-R)',
    'windows-1253': 'Greek (Windows-1253)',
    'windows-1254': 'Turkish (Windows-1254)',
    'windows-1257': 'Baltic (Windows-1257)',
    macintosh: 'Mac Roman',
  };
</script>

<Choice
  label="Encoding"
  help="Change it if letters look wrong below"
  options={{ '': value || !guessed ? 'Guess' : `${guessed} (guessed)`, ...ENCODINGS } as Record<string, string>}
  bind:value
/>
