"""Saves: the copies through which an open edition's players link their devices."""
