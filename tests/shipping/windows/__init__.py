"""The game on Windows Python, under Wine. Run with: python -m shipping.wine"""
