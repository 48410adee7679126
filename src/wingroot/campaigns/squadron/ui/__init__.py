"""The tour in words: the mess, the war diary, prompts, hints and the debrief."""
