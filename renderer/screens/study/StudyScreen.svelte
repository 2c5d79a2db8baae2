<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Intelligibility"><span></span></Screen>
