<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Proposals"><span></span></Screen>
