"""What a guess costs, beside a bare Django view and a textbook DRF view."""
