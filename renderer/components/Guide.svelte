<!-- @component While this is rendered, F1 opens the named guide instead of the screen's. -->
<script lang="ts">
  import { useGuide } from '../state/help.ts';

  let { name }: { name: string | undefined } = $props();

  useGuide(() => name);
</script>
