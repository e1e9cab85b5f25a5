<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,2,3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="1" name="r/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_uneven_grids"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="2" name="r/Const_5" type="Const" version="opset1"><data element_type="f32" shape="1,1,3" offset="0" size="12"/><output><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="3" name="r/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_uneven_grids"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="4" name="r/Const_6" type="Const" version="opset1"><data element_type="f32" shape="1,1,3" offset="16" size="12"/><output><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="5" name="r/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_uneven_grids"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="6" name="r/Maximum_1" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_uneven_grids"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="7" name="r/Clamp" type="Clamp" version="opset1"><data min="0.0" max="255.0"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_uneven_grids"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="8" name="r/Round" type="Round" version="opset5"><data mode="half_to_even"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_uneven_grids"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="9" name="r/Const_7" type="Const" version="opset1"><data element_type="f32" shape="1,1,3" offset="32" size="12"/><output><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="10" name="r/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_uneven_grids"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="11" name="r/Const_3" type="Const" version="opset1"><data element_type="f32" shape="1,1,3" offset="48" size="12"/><output><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="12" name="r/Add_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_uneven_grids"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="13" name="r" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_uneven_grids"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></input><output><port id="2" precision="FP32" names="r"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="14" name="y" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="15" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="1" to-port="1"/>
<edge from-layer="1" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="7" from-port="1" to-layer="8" to-port="0"/>
<edge from-layer="8" from-port="1" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
