<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Sets"><span></span></Screen>
