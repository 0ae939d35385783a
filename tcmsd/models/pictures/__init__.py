"""The knowledge base as numbers. A picture is a general syndrome, or one as it shows in a disease."""
