<script lang="ts">
  import ProposedForms from './ProposedForms.svelte';
  import ProtoLanguage from './ProtoLanguage.svelte';
</script>

<ProtoLanguage>
  {#snippet children(proto, controls)}<ProposedForms {proto} {controls} />{/snippet}
</ProtoLanguage>
