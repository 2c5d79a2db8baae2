<!-- @component The results that have been kept for reports. -->
<script lang="ts">
  import Empty from '../../components/Empty.svelte';
  import { RunList } from '../runs/index.ts';
</script>

<div class="scroll stack padded">
  <RunList kind="density">
    {#snippet empty()}
      <Empty title="Nothing is kept yet" text="Measure a text or compare languages, then choose “Keep for reports”." />
    {/snippet}
  </RunList>
</div>
