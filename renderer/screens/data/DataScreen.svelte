<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Data"><span></span></Screen>
