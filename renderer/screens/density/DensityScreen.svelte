<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Density"><span></span></Screen>
