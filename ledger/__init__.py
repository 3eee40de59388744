"""The campaign as a file: the API, its storage, the importers, the command line and the pages."""

from ledger.campaign import Campaign
from ledger.receipt import Receipt
from ledger.refusal import Refused

__all__ = ["Campaign", "Receipt", "Refused"]
