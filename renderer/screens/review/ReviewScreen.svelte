<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Review"><span></span></Screen>
