<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Divergence"><span></span></Screen>
