"""These tests run the game on Windows Python under Wine. Run them with: python -m shipping.wine"""
