<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Languages"><span></span></Screen>
