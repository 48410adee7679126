"""Reading tables from text files and workbooks."""
