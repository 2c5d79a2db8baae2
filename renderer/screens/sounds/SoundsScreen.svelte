<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Sounds"><span></span></Screen>
