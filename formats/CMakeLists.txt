outflank_layer(formats LINKS outflank_engine fccp::fccp minizip::minizip)
