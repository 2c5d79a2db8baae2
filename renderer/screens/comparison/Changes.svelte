<script lang="ts">
  import DaughterChanges from './DaughterChanges.svelte';
  import ProtoLanguage from './ProtoLanguage.svelte';
</script>

<ProtoLanguage>
  {#snippet children(proto, controls)}<DaughterChanges {proto} {controls} />{/snippet}
</ProtoLanguage>
