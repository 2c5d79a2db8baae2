<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Concepts"><span></span></Screen>
